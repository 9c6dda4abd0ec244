INSERT OVERWRITE person_popularity
SELECT author_id, count(*) FROM likes GROUP BY author_id
