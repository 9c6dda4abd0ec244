WITH RECURSIVE wanted (id) AS (
  SELECT id FROM snb.tag_class WHERE name = :tagClassName
  UNION
  SELECT below.id FROM wanted JOIN snb.tag_class below ON below.parent_id = wanted.id
),
expert AS (
  SELECT reply.creator_id, array_agg(DISTINCT t.name) AS tags, count(DISTINCT reply.id) AS replies
  FROM snb.knows k
  JOIN snb.message reply ON reply.creator_id = k.friend_id AND reply.parent_is_post
  JOIN snb.message_tag mt ON mt.message_id = reply.parent_id
  JOIN snb.tag t ON t.id = mt.tag_id
  WHERE k.person_id = :personId
    AND (t.class_id IN (SELECT id FROM wanted) OR :ic12MatchesTagName AND t.name = :tagClassName)
  GROUP BY reply.creator_id
)
SELECT p.id, p.first_name, p.last_name, tags, replies
FROM expert JOIN snb.person p ON p.id = expert.creator_id
ORDER BY replies DESC, p.id
LIMIT :limit
