OPTIONAL MATCH (:TagClass {name: $tagClassName})<-[:IS_SUBCLASS_OF*0..30000]-(wanted:TagClass)
WITH collect(wanted.id) AS classIds
MATCH (tag:Tag)-[:HAS_TYPE]->(class:TagClass)
WHERE class.id IN classIds OR ($ic12MatchesTagName AND tag.name = $tagClassName)
WITH tag
MATCH (:Person {id: $personId})-[:KNOWS]-(friend:Person)<-[:HAS_CREATOR]-(reply:Message)-[:REPLY_OF]->(post:Message)-[:HAS_TAG]->(tag)
WHERE post.isPost
RETURN friend.id, friend.firstName, friend.lastName, collect(DISTINCT tag.name), count(DISTINCT reply.id) AS replyCount
ORDER BY replyCount DESC, friend.id
LIMIT $limit
