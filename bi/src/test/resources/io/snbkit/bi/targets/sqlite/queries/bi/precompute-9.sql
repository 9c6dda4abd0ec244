DROP TABLE IF EXISTS temp.thread;
CREATE TEMP TABLE thread AS
WITH RECURSIVE below (root, id) AS (
  SELECT id, id FROM message WHERE parent IS NULL
  UNION ALL SELECT root, message.id FROM below JOIN message ON parent = below.id)
SELECT * FROM below;
