WITH liked AS (SELECT tag_id FROM snb.interest WHERE person_id = :personId),
candidate AS (
  SELECT p.*
  FROM snb.within_two_hops near JOIN snb.person p ON p.id = near.other_id
  WHERE near.person_id = :personId
    AND p.id NOT IN (SELECT friend_id FROM snb.knows WHERE person_id = :personId)
    AND (extract(month FROM p.birth_date) = :month AND extract(day FROM p.birth_date) >= 21
      OR extract(month FROM p.birth_date) = :month % 12 + 1 AND extract(day FROM p.birth_date) < 22)
)
SELECT p.id, p.first_name, p.last_name,
  (SELECT coalesce(sum(
      CASE WHEN (SELECT bool_or(tag_id IN (SELECT tag_id FROM liked)) FROM snb.message_tag WHERE message_id = post.id)
      THEN 1 ELSE -1 END), 0)
    FROM snb.message post
    WHERE post.creator_id = p.id AND post.forum_id IS NOT NULL) AS score,
  p.gender, city.name
FROM candidate p JOIN snb.place city ON city.id = p.city_id
ORDER BY score DESC, p.id
LIMIT :limit
