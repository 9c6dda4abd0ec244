-- Holds the friendships of persons who went to the same university. The closer their years, the cheaper the edge.
CREATE OR REPLACE TABLE classmate_edge AS
-- Materializing this join keeps the planner from pairing all students of a university first.
WITH student_friend AS MATERIALIZED (
  SELECT person_id, friend_id, university_id, class_year FROM knows JOIN study USING (person_id)
)
SELECT own.person_id, own.friend_id, min(abs(own.class_year - other.class_year)) + 1 AS weight
FROM student_friend own
JOIN study other ON other.person_id = own.friend_id AND other.university_id = own.university_id
GROUP BY own.person_id, own.friend_id
