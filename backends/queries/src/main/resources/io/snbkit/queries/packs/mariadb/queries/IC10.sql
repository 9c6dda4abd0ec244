WITH second (id) AS (
  SELECT DISTINCT far.friend_id
  FROM snb_knows k STRAIGHT_JOIN snb_knows far ON far.person_id = k.friend_id
  WHERE k.person_id = :personId AND far.friend_id <> :personId
),
best AS (
  SELECT p.id,
    (SELECT coalesce(sum(if(EXISTS (
        SELECT 1
        FROM snb_message_tag mt STRAIGHT_JOIN snb_interest i ON i.person_id = :personId AND i.tag_id = mt.tag_id
        WHERE mt.message_id = post.id), 1, -1)), 0)
      FROM snb_message post FORCE INDEX (by_creator_and_kind)
      WHERE post.creator_id = p.id AND post.parent_is_post IS NULL) AS score
  FROM second STRAIGHT_JOIN snb_person p ON p.id = second.id
  WHERE (month(p.birth_date) = :month AND day(p.birth_date) >= 21
      OR month(p.birth_date) = :nextMonth AND day(p.birth_date) < 22)
    AND NOT EXISTS (SELECT 1 FROM snb_knows WHERE person_id = :personId AND friend_id = p.id)
  ORDER BY score DESC, p.id
  LIMIT :limit
)
SELECT STRAIGHT_JOIN p.id, p.first_name, p.last_name, score, p.gender, city.name
FROM best
JOIN snb_person p ON p.id = best.id
JOIN snb_place city ON city.id = p.city_id
ORDER BY score DESC, best.id
