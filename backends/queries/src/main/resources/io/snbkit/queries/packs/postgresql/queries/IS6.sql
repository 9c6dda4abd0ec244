WITH RECURSIVE ancestor (id, parent_id, forum_id) AS (
  SELECT id, parent_id, forum_id FROM snb.message WHERE id = :messageId
  UNION ALL
  SELECT above.id, above.parent_id, above.forum_id
  FROM ancestor JOIN snb.message above ON above.id = ancestor.parent_id
)
SELECT f.id, f.title, p.id, p.first_name, p.last_name
FROM snb.forum f JOIN snb.person p ON p.id = f.moderator_id
WHERE f.id = (SELECT forum_id FROM ancestor WHERE parent_id IS NULL)
