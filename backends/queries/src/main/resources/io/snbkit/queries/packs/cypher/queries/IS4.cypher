MATCH (message:Message {id: $messageId})
RETURN coalesce(message.content, message.imageFile) AS text, message.creationDate
