find_library(BUDDY bdd REQUIRED)
gasthaus_library(prover PUBLIC gasthaus_adventure PRIVATE ${BUDDY})
