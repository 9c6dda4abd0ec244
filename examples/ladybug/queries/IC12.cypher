MATCH (tag:Tag)-[:HAS_TYPE]->(:TagClass)-[:IS_SUBCLASS_OF*0..1000]->(class:TagClass)
WHERE class.name = $tagClassName OR ($ic12MatchesTagName AND tag.name = $tagClassName)
WITH DISTINCT tag
MATCH (:Person {id: $personId})-[:KNOWS]-(friend:Person)<-[:HAS_CREATOR]-(reply:Message)-[:REPLY_OF]->(post:Message)-[:HAS_TAG]->(tag)
WHERE post.isPost
RETURN friend.id, friend.firstName, friend.lastName, collect(DISTINCT tag.name), count(DISTINCT reply.id) AS replyCount
ORDER BY replyCount DESC, friend.id
LIMIT $limit
