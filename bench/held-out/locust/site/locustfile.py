"""Users who only report made-up requests: nothing is sent anywhere."""
from flask import redirect
from gevent import sleep
from locust import User, constant, events, task


class Reader(User):
    wait_time = constant(1)

    @task
    def browse(self):
        self.environment.events.request.fire(request_type="GET", name="/catalogue", response_time=120, response_length=512)


class Buyer(User):
    wait_time = constant(1)

    @task
    def pay(self):
        self.environment.events.request.fire(
            request_type="POST", name="/checkout", response_time=340, response_length=64, exception=ValueError("Card declined")
        )


@events.init.add_listener
def add_fresh_start(environment, **_):
    @environment.web_ui.app.route("/fresh")
    def fresh():
        # The page says "stopped" before the last scenario's stop has ended.
        sleep(0.5)
        while environment.runner.state == "cleanup":
            sleep(0.1)
        environment.runner.stop()
        environment.runner.stats.clear_all()
        environment.runner.state = "ready"
        environment.runner.target_user_count = 0
        environment.web_ui.update_template_args()
        return redirect("/")
