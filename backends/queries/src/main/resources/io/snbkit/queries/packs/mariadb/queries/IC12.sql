WITH RECURSIVE wanted (id) AS (
  SELECT id FROM snb_tag_class WHERE name = :tagClassName
  UNION
  SELECT below.id FROM wanted JOIN snb_tag_class below ON below.parent_id = wanted.id
),
-- json_arrayagg garbles accented letters if the plan groups through a temporary table, as it does with a join buffer.
expert AS (
  SELECT STRAIGHT_JOIN k.friend_id AS id,
    concat('[', group_concat(DISTINCT json_quote(t.name) COLLATE utf8mb4_nopad_bin), ']') AS tags,
    count(DISTINCT reply.id) AS replies
  FROM snb_knows k
  JOIN snb_message reply FORCE INDEX (by_creator_and_kind) ON reply.creator_id = k.friend_id
  JOIN snb_message_tag mt ON mt.message_id = reply.parent_id
  JOIN snb_tag t ON t.id = mt.tag_id
  WHERE k.person_id = :personId AND reply.parent_is_post = TRUE
    AND (t.class_id IN (SELECT id FROM wanted) OR :ic12MatchesTagName AND t.name = :tagClassName)
  GROUP BY k.friend_id
)
SELECT p.id, p.first_name, p.last_name, tags, replies
FROM expert STRAIGHT_JOIN snb_person p ON p.id = expert.id
ORDER BY replies DESC, expert.id
LIMIT :limit
