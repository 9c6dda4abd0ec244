WITH RECURSIVE wanted (id) AS (
  SELECT id FROM snb_tag_class WHERE name = :tagClassName
  UNION
  SELECT below.id FROM wanted JOIN snb_tag_class below ON below.parent_id = wanted.id
),
tagged_reply AS (
  SELECT reply.id, reply.creator_id, unnest(post.tag_ids) AS tag_id
  FROM snb_message reply JOIN snb_message post ON post.id = reply.parent_id
  WHERE reply.creator_id IN (SELECT friend_id FROM snb_knows WHERE person_id = :personId)
    AND reply.parent_id = reply.root_id AND post.parent_id IS NULL
),
expert AS (
  SELECT reply.creator_id, list(DISTINCT t.name) AS tags, count(DISTINCT reply.id) AS replies
  FROM tagged_reply reply JOIN snb_tag t ON t.id = reply.tag_id
  WHERE t.class_id IN (SELECT id FROM wanted) OR :ic12MatchesTagName AND t.name = :tagClassName
  GROUP BY reply.creator_id
)
SELECT p.id, p.first_name, p.last_name, tags, replies
FROM expert JOIN snb_person p ON p.id = expert.creator_id
ORDER BY replies DESC, p.id
LIMIT :limit
