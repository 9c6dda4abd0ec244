WITH joined AS (
  SELECT ms.forum_id, ms.person_id
  FROM snb.within_two_hops near
  JOIN snb.membership ms ON ms.person_id = near.other_id
  WHERE near.person_id = :personId AND ms.join_date > :minDate
),
busiest AS (
  SELECT joined.forum_id, count(post.forum_id) AS posts
  FROM joined
  LEFT JOIN snb.message post ON post.forum_id = joined.forum_id AND post.creator_id = joined.person_id
  GROUP BY joined.forum_id
  ORDER BY posts DESC, forum_id
  LIMIT :limit
)
SELECT f.title, posts
FROM busiest JOIN snb.forum f ON f.id = busiest.forum_id
ORDER BY posts DESC, forum_id
