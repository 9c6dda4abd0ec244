-- Records what a day deletes; schema says how the views then leave it out. A statement is skipped if its folder is
-- missing, so a day without deletes runs no job. An id that is already gone, or is named twice, does no harm.
DECLARE OR REPLACE VARIABLE this_day DATE DEFAULT date(:day);
DECLARE OR REPLACE VARIABLE loses_messages BOOLEAN DEFAULT false;
CREATE OR REPLACE TEMPORARY VIEW named_post AS SELECT source AS id FROM no_edges;
CREATE OR REPLACE TEMPORARY VIEW named_comment AS SELECT source AS id FROM no_edges;

-- A person takes their wall and their albums, which only the title tells from a group.
BEGIN
  CREATE OR REPLACE TEMPORARY VIEW named_person (date TIMESTAMP, id BIGINT) USING csv
  OPTIONS (path :Person_folder, header :Person_header,
    sep '|', mode 'FAILFAST', `__globPaths__` false);
  INSERT INTO deleted_forum
  SELECT id, this_day FROM moderated_forum f SEMI JOIN named_person p ON p.id = f.moderator_id
  WHERE title LIKE 'Wall of %' OR title LIKE 'Album %';
  INSERT INTO deleted_person SELECT id, this_day FROM named_person;
  SET loses_messages = true;
END;

BEGIN
  CREATE OR REPLACE TEMPORARY VIEW named_forum (date TIMESTAMP, id BIGINT) USING csv
  OPTIONS (path :Forum_folder, header :Forum_header,
    sep '|', mode 'FAILFAST', `__globPaths__` false);
  INSERT INTO deleted_forum SELECT id, this_day FROM named_forum;
  SET loses_messages = true;
END;

BEGIN
  CREATE OR REPLACE TEMPORARY VIEW named_post (date TIMESTAMP, id BIGINT) USING csv
  OPTIONS (path :Post_folder, header :Post_header,
    sep '|', mode 'FAILFAST', `__globPaths__` false);
  SET loses_messages = true;
END;

BEGIN
  CREATE OR REPLACE TEMPORARY VIEW named_comment (date TIMESTAMP, id BIGINT) USING csv
  OPTIONS (path :Comment_folder, header :Comment_header,
    sep '|', mode 'FAILFAST', `__globPaths__` false);
  SET loses_messages = true;
END;

-- A message goes if one in its lineage is named, has lost its author or has lost its forum. So a cascade of any depth
-- takes two passes over a few columns.
BEGIN
  IF loses_messages THEN
    INSERT INTO deleted_message
    WITH hit AS (
      SELECT id FROM named_post
      UNION ALL
      SELECT id FROM named_comment
      UNION ALL
      SELECT id FROM message
      WHERE creator_id IN (SELECT id FROM deleted_person WHERE day = this_day)
        OR (parent_id IS NULL AND forum_id IN (SELECT id FROM deleted_forum WHERE day = this_day))
    )
    SELECT DISTINCT m.id, this_day
    FROM (SELECT id, explode(lineage) AS ancestor_id FROM message) m SEMI JOIN hit ON hit.id = m.ancestor_id;
  END IF;
END;

-- An edge takes nothing with it. A file may name a friendship in either direction, and both of its rows go.
BEGIN
  CREATE OR REPLACE TEMPORARY VIEW named_edge (date TIMESTAMP, source BIGINT, target BIGINT) USING csv
  OPTIONS (path :Person_knows_Person_folder, header :Person_knows_Person_header,
    sep '|', mode 'FAILFAST', `__globPaths__` false);
  INSERT INTO deleted_knows SELECT stack(2, source, target, target, source), this_day FROM named_edge;
END;

BEGIN
  CREATE OR REPLACE TEMPORARY VIEW named_edge (date TIMESTAMP, source BIGINT, target BIGINT) USING csv
  OPTIONS (path :Forum_hasMember_Person_folder, header :Forum_hasMember_Person_header,
    sep '|', mode 'FAILFAST', `__globPaths__` false);
  INSERT INTO deleted_member SELECT source, target, this_day FROM named_edge;
END;

BEGIN
  CREATE OR REPLACE TEMPORARY VIEW named_edge (date TIMESTAMP, source BIGINT, target BIGINT) USING csv
  OPTIONS (path :Person_likes_Post_folder, header :Person_likes_Post_header,
    sep '|', mode 'FAILFAST', `__globPaths__` false);
  INSERT INTO deleted_likes SELECT source, target, this_day FROM named_edge;
END;

BEGIN
  CREATE OR REPLACE TEMPORARY VIEW named_edge (date TIMESTAMP, source BIGINT, target BIGINT) USING csv
  OPTIONS (path :Person_likes_Comment_folder, header :Person_likes_Comment_header,
    sep '|', mode 'FAILFAST', `__globPaths__` false);
  INSERT INTO deleted_likes SELECT source, target, this_day FROM named_edge;
END;
