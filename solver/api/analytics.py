from solver.api.base import Questions


class Analytics(Questions):
    pass
