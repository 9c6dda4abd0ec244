MATCH (:Person {id: $personId})-[:KNOWS* SHORTEST 1..2]-(friend:Person)
WHERE friend.id <> $personId
WITH friend
MATCH (friend)<-[:HAS_CREATOR]-(post:Message)-[:HAS_TAG]->(:Tag {name: $tagName})
WHERE post.isPost
WITH DISTINCT post
MATCH (post)-[:HAS_TAG]->(other:Tag)
WHERE other.name <> $tagName
RETURN other.name AS otherName, count(*) AS postCount
ORDER BY postCount DESC, otherName
LIMIT $limit
