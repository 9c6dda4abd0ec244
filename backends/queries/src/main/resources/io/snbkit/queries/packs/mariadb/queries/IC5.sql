WITH near (id) AS (
  SELECT friend_id FROM snb_knows WHERE person_id = :personId
  UNION
  SELECT far.friend_id
  FROM snb_knows k STRAIGHT_JOIN snb_knows far ON far.person_id = k.friend_id
  WHERE k.person_id = :personId AND far.friend_id <> :personId
),
busiest AS (
  SELECT STRAIGHT_JOIN ms.forum_id, count(post.id) AS posts
  FROM near
  JOIN snb_membership ms FORCE INDEX (by_person) ON ms.person_id = near.id
  LEFT JOIN snb_message post FORCE INDEX (by_forum) ON post.forum_id = ms.forum_id AND post.creator_id = ms.person_id
  WHERE ms.join_date > :minDate
  GROUP BY ms.forum_id
  ORDER BY posts DESC, ms.forum_id
  LIMIT :limit
)
SELECT f.title, posts
FROM busiest STRAIGHT_JOIN snb_forum f ON f.id = busiest.forum_id
ORDER BY posts DESC, forum_id
