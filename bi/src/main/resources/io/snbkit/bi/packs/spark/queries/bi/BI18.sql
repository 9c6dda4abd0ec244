WITH contact AS (
  SELECT person_id, friend_id FROM knows WHERE person_id IN (SELECT person_id FROM interest WHERE tag = :tag)
),
pair AS (
  SELECT one.person_id AS id1, two.person_id AS id2, count(*) AS mutual_friends
  FROM contact one JOIN contact two ON two.friend_id = one.friend_id AND two.person_id <> one.person_id
  GROUP BY one.person_id, two.person_id
)
SELECT id1, id2, mutual_friends
FROM pair ANTI JOIN contact ON person_id = id1 AND friend_id = id2
ORDER BY mutual_friends DESC, id1, id2
LIMIT 20
