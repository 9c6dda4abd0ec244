MATCH (:Message {id: $messageId})-[:REPLY_OF*0..30000]->(:Message)<-[:CONTAINER_OF]-(forum:Forum)-[:HAS_MODERATOR]->(moderator:Person)
RETURN forum.id, forum.title, moderator.id, moderator.firstName, moderator.lastName
