-- The items lie on the shards, so that the suite's transactions span both.
SET @items = 'CREATE TABLE snbkit_acid_item (
  id BIGINT NOT NULL, target_id BIGINT NOT NULL, val BIGINT NOT NULL, list TEXT NOT NULL,
  PRIMARY KEY (id, target_id), INDEX (target_id))';
DO spider_direct_sql(@items, '', 'srv "s1"'), spider_direct_sql(@items, '', 'srv "s2"');

-- With this hash, neighbouring ids are on different shards.
EXECUTE IMMEDIATE concat(@items, ' ENGINE = SPIDER COMMENT ''table "snbkit_acid_item"'' PARTITION BY HASH (id) (
  PARTITION s1 COMMENT ''srv "s1"'', PARTITION s2 COMMENT ''srv "s2"'')');
