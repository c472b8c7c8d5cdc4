site_name: Ember Thieves

plugins: [jteam]
