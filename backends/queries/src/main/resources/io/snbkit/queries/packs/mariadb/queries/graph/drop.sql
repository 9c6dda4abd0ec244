SET sql_mode = '', sql_safe_updates = OFF, group_concat_max_len = 1024;

-- If this breaks off, what is left must not pass for a whole graph.
UPDATE snbkit_format SET fingerprint = '';

-- Only the tables that graph/schema has marked go, the referring ones first.
SET @tables = (
  SELECT group_concat(table_name ORDER BY position)
  FROM (
    SELECT table_name, field(table_name,
      'snb_message_tag', 'snb_forum_tag', 'snb_job', 'snb_study', 'snb_interest', 'snb_membership', 'snb_likes',
      'snb_knows', 'snb_message', 'snb_forum', 'snb_person', 'snb_tag', 'snb_tag_class', 'snb_organisation',
      'snb_place', 'snbkit_format') AS position
    FROM information_schema.tables
    WHERE table_schema = database() AND table_comment = 'snbkit graph'
  ) marked
  WHERE position > 0);
EXECUTE IMMEDIATE coalesce(concat('DROP TABLE ', @tables), 'DO 0');
