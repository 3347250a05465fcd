sixes = rolls == 6
int(sixes.sum())
