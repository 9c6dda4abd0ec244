MATCH (:Message {id: $messageId})-[:REPLY_OF*0..1000]->(:Message)<-[:CONTAINER_OF]-(forum:Forum)-[:HAS_MODERATOR]->(moderator:Person)
RETURN forum.id, forum.title, moderator.id, moderator.firstName, moderator.lastName
