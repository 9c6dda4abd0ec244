MATCH (:Person {id: $personId})-[:KNOWS]-(:Person)<-[:HAS_CREATOR]-(post:Message)-[:HAS_TAG]->(tag:Tag)
WHERE post.isPost AND post.creationDate < $endDate
WITH tag.name AS tagName, count(*) AS postCount, min(post.creationDate) AS firstUse
WHERE firstUse >= $startDate
RETURN tagName, postCount
ORDER BY postCount DESC, tagName
LIMIT $limit
