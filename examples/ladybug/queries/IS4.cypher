MATCH (message:Message {id: $messageId})
RETURN CASE WHEN message.imageFile = '' THEN message.content ELSE message.imageFile END, message.creationDate
