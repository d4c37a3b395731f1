find_library(BOX2D box2d REQUIRED)
gasthaus_program(billiards_bench gasthaus_billiards ${BOX2D})
