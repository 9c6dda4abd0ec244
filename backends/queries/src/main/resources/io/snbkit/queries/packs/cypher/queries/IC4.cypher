MATCH (:Person {id: $personId})-[:KNOWS]-(friend)
WITH DISTINCT friend
MATCH (friend)<-[:HAS_CREATOR]-(post:Post)-[:HAS_TAG]->(tag)
WITH tag, post, post.creationDate AS date
WHERE date < $endDate
WITH tag, count(DISTINCT post) AS posts, min(date) AS firstUse
WHERE firstUse >= $startDate
RETURN tag.name AS name, posts
ORDER BY posts DESC, name
LIMIT $limit
