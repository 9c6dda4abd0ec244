-- A person is as popular as the likes of all their messages.
CREATE OR REPLACE TABLE person_popularity AS
SELECT author_id AS person_id, count(*) AS likes FROM likes GROUP BY author_id
