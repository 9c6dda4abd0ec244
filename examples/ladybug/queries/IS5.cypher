MATCH (:Message {id: $messageId})-[:HAS_CREATOR]->(author:Person)
RETURN author.id, author.firstName, author.lastName
