WITH joined AS (
  SELECT forum_id, person_id
  FROM snb_membership SEMI JOIN snb_within_two_hops(:personId) near ON near.id = person_id
  WHERE join_date > :minDate
),
busiest AS (
  SELECT joined.forum_id, count(post.forum_id) AS posts
  FROM joined
  LEFT JOIN snb_message post ON post.forum_id = joined.forum_id AND post.creator_id = joined.person_id
  GROUP BY joined.forum_id
  ORDER BY posts DESC, joined.forum_id
  LIMIT :limit
)
SELECT f.title, posts
FROM busiest JOIN snb_forum f ON f.id = busiest.forum_id
ORDER BY posts DESC, f.id
