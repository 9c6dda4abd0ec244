SELECT coalesce(nullif(content, ''), image_file), creation_date
FROM snb.message
WHERE id = :messageId
