find_library(BUDDY bdd REQUIRED)
gasthaus_library(adventure PUBLIC gasthaus_dice gasthaus_proto PRIVATE ${BUDDY})
