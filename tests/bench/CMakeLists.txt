gasthaus_add_folders()
