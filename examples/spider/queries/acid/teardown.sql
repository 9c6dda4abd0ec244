SET @items = 'DROP TABLE IF EXISTS snbkit_acid_item';
EXECUTE IMMEDIATE @items;
DO spider_direct_sql(@items, '', 'srv "s1"'), spider_direct_sql(@items, '', 'srv "s2"');
