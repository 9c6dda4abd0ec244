-- Holds the friendships that have a reply in either direction. The more replies, the cheaper the edge.
CREATE OR REPLACE TABLE interaction_edge AS
WITH pair AS (
  SELECT least(creator_id, parent_creator_id) AS low, greatest(creator_id, parent_creator_id) AS high,
    count(*) AS replies
  FROM message
  WHERE parent_id IS NOT NULL
  GROUP BY low, high
)
SELECT person_id, friend_id, greatest(round(40 - sqrt(replies)), 1)::INTEGER AS weight
FROM knows JOIN pair ON low = least(person_id, friend_id) AND high = greatest(person_id, friend_id)
