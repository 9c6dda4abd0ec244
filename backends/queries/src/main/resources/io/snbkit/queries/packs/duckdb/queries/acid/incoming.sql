SELECT id FROM snbkit_acid_item WHERE target_id = :id
