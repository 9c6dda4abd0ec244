MATCH (:Message {id: $messageId})-[:HAS_CREATOR]->(author)
RETURN author.id, author.firstName, author.lastName
