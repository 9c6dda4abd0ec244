MATCH (:Person {id: $personId})-[:KNOWS* SHORTEST 1..2]-(friend:Person)
WHERE friend.id <> $personId
WITH friend
MATCH (forum:Forum)-[membership:HAS_MEMBER]->(friend)
WHERE membership.joinDate > $minDate
WITH DISTINCT forum, friend
OPTIONAL MATCH (forum)-[:CONTAINER_OF]->(post:Message)-[:HAS_CREATOR]->(friend)
WITH forum.id AS forumId, forum.title AS title, count(post.id) AS postCount
RETURN title, postCount
ORDER BY postCount DESC, forumId
LIMIT $limit
