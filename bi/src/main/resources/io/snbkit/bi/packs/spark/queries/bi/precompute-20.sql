-- Only friends who share a university have an edge.
INSERT OVERWRITE classmate_edge
SELECT k.person_id, k.friend_id, min(abs(one.class_year - two.class_year)) + 1
FROM knows k
JOIN study one ON one.person_id = k.person_id
JOIN study two ON two.person_id = k.friend_id AND two.university_id = one.university_id
GROUP BY k.person_id, k.friend_id
