SELECT if(content = '', image_file, content), creation_date
FROM snb_message
WHERE id = :messageId
