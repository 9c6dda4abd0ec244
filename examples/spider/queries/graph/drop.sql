-- If this breaks off, what is left must not pass for a whole graph.
UPDATE snbkit_format SET fingerprint = '';

SET @drop_sharded =
  'DROP TABLE IF EXISTS snb_message_tag, snb_forum_tag, snb_membership, snb_likes, snb_knows, snb_message, snb_forum';
EXECUTE IMMEDIATE @drop_sharded;
DO spider_direct_sql(@drop_sharded, '', 'srv "s1"'), spider_direct_sql(@drop_sharded, '', 'srv "s2"');

DROP TABLE IF EXISTS snb_job, snb_study, snb_interest, snb_person, snb_tag, snb_tag_class, snb_organisation, snb_place,
  snbkit_format;
