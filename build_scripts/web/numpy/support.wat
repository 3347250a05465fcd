;; The little that NumPy needs in WebAssembly to behave as it does on a laptop.
;; guest/numpy64/support.py loads it, and packing/numpy_patches.py makes NumPy call it.
(module
  ;; A shared library with 28 bytes of data, aligned to four.
  (@custom "dylink.0" "\01\04\1c\02\00\00")
  (type $vectorcall (func (param i32 i32 i32 i32) (result i32)))
  (type $get_item (func (param i32 i32) (result i32)))
  (type $set_item (func (param i32 i32 i32) (result i32)))
  (import "env" "memory" (memory 0))
  (import "env" "__indirect_function_table" (table 0 funcref))
  (import "env" "__memory_base" (global $data i32))
  (import "env" "PyType_IsSubtype" (func $is_subtype (param i32 i32) (result i32)))
  (import "env" "PyMethod_New" (func $bind (param i32 i32) (result i32)))
  (import "env" "PyObject_Vectorcall" (func $call (type $vectorcall)))
  (import "env" "PyErr_Occurred" (func $pending_error (result i32)))
  (import "env" "Py_DecRef" (func $release (param i32)))

  ;; The data is in the heap, so a snapshot keeps it. `Data` in support.py has its layout.
  (global (export "pathshala_data") i32 (i32.const 0))
  (func $array_type (result i32) (i32.load offset=0 (global.get $data)))
  (func $index_type (result i32) (i32.load offset=4 (global.get $data)))
  (func $plain_call (result i32) (i32.load offset=8 (global.get $data)))
  (func $index_handler (result i32) (i32.load offset=12 (global.get $data)))
  (func $plain_get_item (result i32) (i32.load offset=20 (global.get $data)))
  (func $plain_set_item (result i32) (i32.load offset=24 (global.get $data)))

  ;; numpy.linalg reports LAPACK's failures by the "invalid" flag, which WebAssembly lacks.
  (func (export "pathshala_raise_invalid") (param i32) (result i32)
    (i32.store offset=16 (global.get $data) (i32.const 8)) ;; NPY_FPE_INVALID
    (i32.const 0))

  (func (export "pathshala_take_flags") (param i32) (result i32)
    (i32.load offset=16 (global.get $data))
    (i32.store offset=16 (global.get $data) (i32.const 0)))

  ;; Indexing does not expect the cast of its indices to fail, and would return as if it had not.
  (func (export "pathshala_get_item") (param $array i32) (param $key i32) (result i32)
    (local $item i32)
    (local.set $item
      (call_indirect (type $get_item) (local.get $array) (local.get $key) (call $plain_get_item)))
    (if (i32.eqz (call $pending_error)) (then (return (local.get $item))))
    (call $release (local.get $item))
    (i32.const 0))

  (func (export "pathshala_set_item") (param $array i32) (param $key i32) (param $item i32) (result i32)
    (drop
      (call_indirect (type $set_item)
        (local.get $array) (local.get $key) (local.get $item) (call $plain_set_item)))
    (select (i32.const -1) (i32.const 0) (call $pending_error)))

  (func $is_index (param $object i32) (result i32)
    (local $type i32)
    (local.set $type (i32.load offset=4 (local.get $object))) ;; ob_type
    (if (call $is_subtype (local.get $type) (call $array_type))
      ;; For an array, descr->typeobj is the type of its elements.
      (then (local.set $type (i32.load offset=8 (i32.load offset=28 (local.get $object))))))
    (i32.eq (local.get $type) (call $index_type)))

  ;; Stands in for a ufunc's own call. In Python, this test would slow all arithmetic.
  (func (export "pathshala_call_ufunc")
    (param $ufunc i32) (param $arguments i32) (param $count i32) (param $keywords i32) (result i32)
    (local $at i32) (local $handler i32)
    ;; Shifting also drops the flag in the count's top bit.
    (local.set $at (i32.add (local.get $arguments) (i32.shl (local.get $count) (i32.const 2))))
    (loop $next
      (if (i32.eq (local.get $at) (local.get $arguments))
        (then
          (return
            (call_indirect (type $vectorcall)
              (local.get $ufunc) (local.get $arguments) (local.get $count) (local.get $keywords)
              (call $plain_call)))))
      (local.set $at (i32.sub (local.get $at) (i32.const 4)))
      (br_if $next (i32.eqz (call $is_index (i32.load (local.get $at))))))
    (local.set $handler (call $bind (call $index_handler) (local.get $ufunc)))
    (if (i32.eqz (local.get $handler)) (then (return (i32.const 0))))
    (call $call (local.get $handler) (local.get $arguments) (local.get $count) (local.get $keywords))
    (call $release (local.get $handler))))
