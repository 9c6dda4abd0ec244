MATCH (me:Person {id: $personId})-[:KNOWS*1..2]-(other)
WITH DISTINCT me, other
WHERE other <> me
WITH collect(other) AS network
MATCH (given:Tag {name: $tagName})<-[:HAS_TAG]-(post:Post)-[:HAS_CREATOR]->(author)
WHERE author IN network
WITH DISTINCT given, post
MATCH (post)-[:HAS_TAG]->(tag)
WHERE tag <> given
WITH tag, count(DISTINCT post) AS posts
RETURN tag.name AS name, posts
ORDER BY posts DESC, name
LIMIT $limit
