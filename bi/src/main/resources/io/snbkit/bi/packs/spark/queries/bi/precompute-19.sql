-- Only friends who have replied to each other, in either direction, have an edge.
INSERT OVERWRITE interaction_edge
WITH pair AS (
  SELECT least(creator_id, parent_creator_id) AS low, greatest(creator_id, parent_creator_id) AS high,
    count(*) AS replies
  FROM message
  WHERE parent_id IS NOT NULL
  GROUP BY low, high
)
SELECT person_id, friend_id, int(greatest(round(40 - sqrt(replies)), 1))
FROM knows JOIN pair ON low = least(person_id, friend_id) AND high = greatest(person_id, friend_id)
