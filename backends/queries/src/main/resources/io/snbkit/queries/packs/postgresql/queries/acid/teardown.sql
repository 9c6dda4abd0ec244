DROP TABLE IF EXISTS snbkit_acid_item
