gasthaus_library(settings PUBLIC gasthaus_net)
