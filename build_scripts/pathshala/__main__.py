from pathshala.cli import main

main(prog_name="pathshala")
