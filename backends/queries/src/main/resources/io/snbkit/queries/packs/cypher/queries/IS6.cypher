// Only a post is in a forum, so the pattern ends at the top of the thread.
MATCH (:Message {id: $messageId})-[:REPLY_OF*0..]->()<-[:CONTAINER_OF]-(forum)-[:HAS_MODERATOR]->(moderator)
RETURN forum.id, forum.title, moderator.id, moderator.firstName, moderator.lastName
