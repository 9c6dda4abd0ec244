CREATE TABLE snbkit_acid_item (
  id BIGINT NOT NULL, target_id BIGINT NOT NULL, val BIGINT NOT NULL, list TEXT NOT NULL,
  PRIMARY KEY (id, target_id), INDEX (target_id)
) ENGINE = InnoDB
