WITH candidate AS (
  SELECT p.id, p.first_name, p.last_name, p.gender, p.city_id
  FROM snb_person p SEMI JOIN snb_within_two_hops(:personId) near ON near.id = p.id
  WHERE p.id NOT IN (SELECT friend_id FROM snb_knows WHERE person_id = :personId)
    AND (month(epoch_ms(p.birthday)) = :month AND day(epoch_ms(p.birthday)) >= 21
      OR month(epoch_ms(p.birthday)) = :nextMonth AND day(epoch_ms(p.birthday)) < 22)
),
scored AS (
  SELECT post.creator_id AS id, sum(if(list_has_any(post.tag_ids, me.tag_ids), 1, -1))::INTEGER AS score
  FROM snb_message post SEMI JOIN candidate ON candidate.id = post.creator_id, snb_person me
  WHERE post.parent_id IS NULL AND me.id = :personId
  GROUP BY post.creator_id
)
SELECT p.id, p.first_name, p.last_name, coalesce(score, 0) AS interest, p.gender, city.name
FROM candidate p
JOIN snb_place city ON city.id = p.city_id
LEFT JOIN scored ON scored.id = p.id
ORDER BY interest DESC, p.id
LIMIT :limit
