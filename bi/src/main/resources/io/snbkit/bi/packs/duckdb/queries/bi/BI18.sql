-- The mutual friend need not be interested in the tag.
WITH edge AS MATERIALIZED (
  SELECT person_id, friend_id FROM knows WHERE person_id IN (SELECT person_id FROM interest WHERE tag = :tag)
),
pair AS (
  SELECT one.person_id AS id1, two.person_id AS id2, count(*) AS mutual_friends
  FROM edge one JOIN edge two USING (friend_id)
  WHERE one.person_id <> two.person_id
  GROUP BY id1, id2
)
SELECT id1, id2, mutual_friends
FROM pair ANTI JOIN edge ON edge.person_id = id1 AND edge.friend_id = id2
ORDER BY mutual_friends DESC, id1, id2
LIMIT 20
