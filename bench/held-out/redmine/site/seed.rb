Redmine::DefaultData::Loader.load('en')
Setting.notified_events = []
admin = User.find_by_login('admin')
admin.password = ENV.fetch('ADMIN_PASSWORD')
admin.must_change_passwd = false
admin.save!
User.current = admin
project = Project.create!(name: 'Boathouse', identifier: 'boathouse', description: 'Repairs before the season.')
Project.create!(name: 'Regatta', identifier: 'regatta')
nora, piet = [%w[Nora Lind], %w[Piet Bakker]].map do |first, last|
  User.create!(login: first.downcase, firstname: first, lastname: last, mail: "#{first.downcase}@example.test")
end
Member.create!(project: project, user: nora, roles: [Role.givable.second])
[['Roof leaks', 'Bug', 'High', nora], ['Door sticks', 'Bug', 'Normal', nil],
 ['Add a kayak rack', 'Feature', 'Low', nora], ['Order paint', 'Support', 'Normal', nil]].each do |subject, tracker, priority, assignee|
  Issue.create!(project: project, subject: subject, author: admin, assigned_to: assignee,
                tracker: Tracker.find_by_name(tracker), priority: IssuePriority.find_by_name(priority))
end
